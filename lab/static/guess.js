// A guess at what lab/shelf.py will open. If it is wrong, what is typed becomes a bot of its own.
// The build defines RELEASE, which has the starter's code.

// A longer or a broken link waits for lab/links.py, which knows the limits and what to say.
const SHORT_LINK = /^#(?:bot|starter)=1x([0-9A-Za-z]{1,4000})/;

export const challenge = Number(/[?&]challenge=([1-8])\b/.exec(location.search)?.[1] ?? 0);

export function orNothing(useStorage) {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}

const read = (key) => orNothing(() => JSON.parse(localStorage.getItem(key)).data);

// The four bytes that end a zlib stream.
function adler32(bytes) {
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return String.fromCharCode(high >> 8, high & 255, low >> 8, low & 255);
}

// A name may follow the stream, and reading on would fail there. So one piece has to be all of it.
async function codeIn(link) {
  const packed = atob(SHORT_LINK.exec(link)[1].replace(/Z([012])/g, (_, digit) => "Z+/"[digit]));
  const stream = new Blob([Uint8Array.from(packed, (letter) => letter.charCodeAt(0))]).stream();
  const { value } = await stream.pipeThrough(new DecompressionStream("deflate")).getReader().read();
  return packed.includes(adler32(value)) ? new TextDecoder().decode(value) : undefined;
}

// Undefined if only Python can tell.
export async function likelyCode() {
  const isWork = (bot) => bot.text !== bot.original;
  const isDraft = (bot) => challenge && bot.challenge === challenge;
  const bots = (orNothing(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith("snake:bot:"))
    .map(read)
    .filter((bot) => typeof bot?.text === "string")
    .sort((a, b) => b.at - a.at);

  if (/^#(bot|starter)/.test(location.hash)) {
    const code = await codeIn(location.hash).catch(() => undefined);
    if (challenge && location.hash.startsWith("#starter")) {
      return code && (bots.find((bot) => isDraft(bot) && isWork(bot))?.text ?? code);
    }
    return bots.some((bot) => bot.original === code) ? undefined : code;
  }
  const rank = ({ challenge: own = 0 }) => (own === challenge ? 99 : own * (own < challenge));
  const [latest] = bots.filter((it) => isWork(it) || isDraft(it)).sort((a, b) => rank(b) - rank(a));
  const text = (read(`snake:bot:${String(history.state).split(" ")[0]}`) ?? latest)?.text;
  return typeof text === "string" ? text : RELEASE.starter;
}
