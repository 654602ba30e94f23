// Until Python has come, what is typed is stored as a bot of its own, as the page may never start.

import { challenge, orNothing } from "./guess.js";

const IN_TAB = "snake:lab-typing"; // Which bot that is, so that a reload carries on with it.

const address = location.href;
const last = orNothing(() => JSON.parse(sessionStorage.getItem(IN_TAB)));
const time = Date.now().toString(16).padStart(12, "0");
const isReload = last?.address === address;
const key = isReload ? last.key : `snake:bot:${time}${Math.random().toString(16).slice(2, 11)}`;

// The code that was first shown, and what it became, before a reload.
export const kept = isReload ? last : undefined;

export function keep(shown, typed) {
  const draftOf = address.includes("#bot") ? 0 : challenge; // A friend's bot is nobody's draft.
  const data = { at: Date.now(), text: typed, challenge: draftOf };
  orNothing(() => sessionStorage.setItem(IN_TAB, JSON.stringify({ address, key, shown, typed })));
  orNothing(() => localStorage.setItem(key, JSON.stringify({ v: 1, data })));
}

// Python now saves it where it belongs. If another tab has worked on that bot, it stays too.
export function handOver(typed) {
  orNothing(() => {
    sessionStorage.removeItem(IN_TAB);
    if (JSON.parse(localStorage.getItem(key)).data.text === typed) localStorage.removeItem(key);
  });
}
