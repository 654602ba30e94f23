// Applied before the first paint, so that neither theme nor pad jumps when Python arrives.
export function applyStoredSettings() {
  const page = document.documentElement;
  const night = matchMedia("(prefers-color-scheme: dark)");
  night.onchange = () => page.classList.toggle("night", night.matches);
  night.onchange();
  try {
    const { theme = page.dataset.theme, pad = page.dataset.pad } = JSON.parse(
      localStorage.getItem("snake:settings:"),
    ).data;
    Object.assign(page.dataset, { theme, pad });
  } catch {
    // Nothing is stored, or it cannot be read, which Python will report.
  }
}
