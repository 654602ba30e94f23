// A guess at what lab/shelf.py will open. If it is wrong, what is typed becomes a bot of its own.
// The build defines RELEASE, which has the starter's code.

// A longer or an untidy link waits for lab/links.py, which knows the limits.
const PLAIN_LINK = /^#(?:bot|starter)=1x([0-9A-Za-z]{1,4000})$/;
const WHOLE_CHUNK = 16_000; // Bytes that every browser inflates in one piece.

export function orNothing(useStorage) {
  try {
    return useStorage();
  } catch {
    return undefined;
  }
}

const read = (key) => orNothing(() => JSON.parse(localStorage.getItem(key)).data);

// The first piece alone, as a name may follow the stream, and that is an error here.
async function codeIn(link) {
  const base64 = PLAIN_LINK.exec(link)[1].replace(/Z([012])/g, (_, digit) => "Z+/"[digit]);
  const packed = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
  const inflated = packed.stream().pipeThrough(new DecompressionStream("deflate"));
  const { value } = await inflated.getReader().read();
  return value.length < WHOLE_CHUNK ? new TextDecoder().decode(value) : undefined;
}

// Undefined if only Python can tell.
export async function likelyCode() {
  const challenge = Number(new URLSearchParams(location.search).get("challenge"));
  const isWork = (bot) => bot.text !== bot.original;
  const isDraft = (bot) => challenge && bot.challenge === challenge;
  const bots = (orNothing(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith("snake:bot:"))
    .map(read)
    .filter((bot) => typeof bot?.text === "string")
    .sort((a, b) => b.at - a.at);

  if (/^#(bot|starter)/.test(location.hash)) {
    const code = await codeIn(location.hash).catch(() => undefined);
    const isLesson = challenge && location.hash.startsWith("#starter");
    const isFromIt = (bot) => (isLesson ? isDraft(bot) && isWork(bot) : bot.original === code);
    return code && (bots.find(isFromIt)?.text ?? code);
  }
  const rank = ({ challenge: own = 0 }) => (own === challenge ? 99 : own * (own < challenge));
  const [latest] = bots.filter((it) => isWork(it) || isDraft(it)).sort((a, b) => rank(b) - rank(a));
  const text = (read(`snake:bot:${String(history.state).split(" ")[0]}`) ?? latest)?.text;
  return typeof text === "string" ? text : RELEASE.starter;
}
