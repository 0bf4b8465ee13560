export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const created = Object.assign(document.createElement(tag), properties);
  created.append(...children);
  return created;
}

/** One of the empty containers in index.html. */
export const container = (id: "top" | "bar" | "ribbon" | "notice" | "grid" | "pane"): HTMLElement =>
  document.getElementById(id)!;

/** Shows a failure of the playground's own above the grid, until it is clicked. */
export function showNotice(message: string, cause: unknown): void {
  console.error(message, cause);
  const notice = container("notice");
  notice.textContent = cause instanceof Error ? `${message} (${cause.message})` : message;
  notice.onclick = () => notice.replaceChildren();
}
