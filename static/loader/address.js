// Returns whether the address seems to name a game. Python decides, so this only affects the first
// paint. Any parameter counts unless it is the page's own or a tracker's.
const NOT_A_GAME = /^(lang|.|si|ref.*|source|src|from|share.*|feature|amp|igsh|.*[_~].*|.*id)$/i;

export function namesAGame() {
  const names = [...new URLSearchParams(location.search).keys()];
  return location.hash.length > 1 || names.some((name) => !NOT_A_GAME.test(name));
}
