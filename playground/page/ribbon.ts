import { container, element } from "./dom";
import type { Control, Group } from "./manifest";

type Press = (control: Control) => void;

export function showRibbon(groups: Group[], press: Press): void {
  container("ribbon").append(
    ...groups.map(({ label, controls }) =>
      element(
        "div",
        { className: "group", role: "group", ariaLabel: label },
        element("div", { className: "controls" }, ...controls.flatMap((control) => draw(control, press))),
        element("div", { className: "group-label", ariaHidden: "true" }, label),
      ),
    ),
  );
}

function draw(control: Control, press: Press): HTMLElement[] {
  const button = element(
    "button",
    { type: "button", title: control.tip },
    ...(control.icon ? [element("img", { src: control.icon, alt: "" })] : []),
    element("span", {}, control.label),
  );
  if (control.items) return [button, menuUnder(button, control.items, press)];
  if (control.action) button.dataset.action = control.action;
  else button.dataset.showPane = "";
  button.onclick = () => press(control);
  return [button];
}

function menuUnder(button: HTMLButtonElement, items: Control[], press: Press): HTMLElement {
  const menu = element(
    "div",
    { className: "menu", popover: "auto", onclick: () => menu.hidePopover() },
    ...items.flatMap((item) => draw(item, press)),
  );
  button.className = "opens-menu";
  button.popoverTargetElement = menu;
  button.onclick = () => {
    const { left, bottom } = button.getBoundingClientRect();
    Object.assign(menu.style, { left: `${left}px`, top: `${bottom}px` });
  };
  return menu;
}
