/** Office's theme, or the system's where Office tells none. The styles adapt to Windows' contrast themes themselves. */
export function officeTheme(): "light" | "dark" {
  const channels = Office.context.officeTheme?.bodyBackgroundColor?.match(/[\da-f]{2}/gi);
  const isDark = channels
    ? channels.reduce((sum, channel) => sum + parseInt(channel, 16), 0) / channels.length < 128
    : matchMedia("(prefers-color-scheme: dark)").matches;
  return isDark ? "dark" : "light";
}
