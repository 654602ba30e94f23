// A returning player's best, shown while Python loads. It knows only the plainest links.

function stored(key) {
  return JSON.parse(localStorage.getItem(`snake:${key}`))?.data;
}

export function showStoredBest() {
  try {
    const link = location.search.slice(1) || stored("choice:")?.link || "size=20";
    const best = stored(`best:${link}`);
    if (Number.isInteger(best) && !location.hash && !link.includes("goal=")) {
      document.getElementById("best").textContent = best;
    }
  } catch {
    // Python will report storage that cannot be read.
  }
}
