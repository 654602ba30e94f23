// Timers that leave out any time for which the device slept or the browser froze the page.

const TICK_MS = 100;
const LONGEST_GAP_MS = 250;
const { now } = Date; // Taken before a bot can replace it.

// Returns a function that gives the milliseconds so far. It must be called often, because a long
// gap between two calls is taken for a suspension.
export function stopwatch() {
  let last = now();
  let total = 0;
  return () => {
    const previous = last;
    last = now();
    total += Math.min(last - previous, LONGEST_GAP_MS);
    return total;
  };
}

// Calls `expire` after `ms`. Returns a function that cancels this and gives the time so far.
export function countdown(ms, expire) {
  const elapsed = stopwatch();
  const timer = setInterval(() => {
    if (elapsed() < ms) return;
    cancel();
    expire();
  }, TICK_MS);
  function cancel() {
    clearInterval(timer);
    return elapsed();
  }
  return cancel;
}
