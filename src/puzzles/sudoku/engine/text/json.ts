export function parseJson(text: string): object | undefined {
  try {
    return /^\s*[[{]/.test(text) && /[\]}]/.test(text.trimEnd().slice(-1))
      ? JSON.parse(text.trim())
      : undefined;
  } catch {
    return undefined;
  }
}
