import { namesAGame } from "./address.js";

// Applies the stored theme and pad position. It runs before the first paint, so that neither
// changes when Python starts.
export function applyStoredSettings() {
  const page = document.documentElement;
  const night = matchMedia("(prefers-color-scheme: dark)");
  night.onchange = () => page.classList.toggle("night", night.matches);
  night.onchange();
  page.dataset.tallPad = "shown";
  try {
    const stored = JSON.parse(localStorage.getItem("snake:settings:")).data;
    const { theme = page.dataset.theme, pad = page.dataset.pad } = stored;
    Object.assign(page.dataset, { theme, pad });
    if (stored.tall_hides_pad === true) page.dataset.tallPad = "hidden";
  } catch {
    // Nothing is stored, or it cannot be read, which Python will report.
  }
  // A level's link opens in the colours of its world.
  const world = RELEASE.worlds[Number(new URLSearchParams(location.search).get("journey"))];
  if (page.classList.contains("garden") && namesAnotherGame()) {
    page.classList.remove("garden");
    page.dataset.world = world || "";
  }
  matchBar();
  // The class is observed too, because the System theme follows dark mode through `.night`.
  new MutationObserver(matchBar).observe(page, {
    attributeFilter: ["data-theme", "data-world", "class"],
  });
}

// Returns whether the address has anything but Classic, which is what the page is first drawn as.
function namesAnotherGame() {
  return namesAGame() && location.search !== "?size=20";
}

// Sets the colour of the browser's toolbar to the page's background.
function matchBar() {
  const colour = getComputedStyle(document.documentElement).borderColor;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}
