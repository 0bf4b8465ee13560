import type { FUniver } from "@univerjs/core/facade";
import { IconManager } from "@univerjs/preset-sheets-core";
import { createElement } from "react";
import type { Grid } from "./grid";
import type { Control } from "./manifest";

type Entry = ReturnType<FUniver["createMenu" | "createSubmenu"]>;

/** Puts the add-in's controls at the end of the menu that a right click on a cell opens. */
export function addToCellMenu(
  { univerAPI, services }: Grid,
  controls: Control[],
  press: (control: Control) => void,
): void {
  function build(control: Control): Entry {
    const { id, label, icon, items } = control;
    if (icon)
      services.get(IconManager).register(id, () => createElement("img", { src: icon, alt: "", width: 16 }));
    const entry = { id, title: label, icon: icon && id };
    if (!items) return univerAPI.createMenu({ ...entry, action: () => press(control) });
    return items.reduce((menu, item) => menu.addSubmenu(build(item)), univerAPI.createSubmenu(entry));
  }
  for (const control of controls) build(control).appendTo(["contextMenu.mainArea", "contextMenu.others"]);
}
