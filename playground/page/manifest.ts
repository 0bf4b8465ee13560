/** A button, or a menu if it has `items`. */
export interface Control {
  id: string;
  label: string;
  tip: string;
  icon?: string;
  /** The `FunctionName` to run. A button without one shows the pane. */
  action?: string;
  items?: Control[];
}

export interface Group {
  label: string;
  controls: Control[];
}

/** What Excel takes from manifest.xml, in one language. */
export interface Manifest {
  name: string;
  paneUrl: string;
  tab: { label: string; groups: Group[] };
  cellMenu: Control[];
  functions?: { namespace: string; metadataUrl: string };
  shortcutsUrl?: string;
}

const children = (parent: Element | undefined, name: string): Element[] =>
  [...(parent?.children ?? [])].filter((element) => element.localName === name);

const child = (parent: Element | undefined, ...path: string[]): Element | undefined =>
  path.reduce((element, name) => children(element, name)[0], parent);

const typeOf = (element: Element | undefined): string | null | undefined => element?.getAttribute("xsi:type");

export function parseManifest(xml: string, language: string): Manifest {
  const root = new DOMParser().parseFromString(xml, "application/xml").documentElement;
  if (root.querySelector("parsererror")) throw new Error("manifest.xml is not well-formed XML");
  const resources = [...root.querySelectorAll("Resources [id]")];

  function localized(setting: Element | undefined): string {
    const override = children(setting, "Override").find(
      (candidate) => candidate.getAttribute("Locale")?.toLowerCase() === language.toLowerCase(),
    );
    return override?.getAttribute("Value") ?? setting?.getAttribute("DefaultValue") ?? "";
  }

  function resource(reference: Element | undefined): string {
    if (!reference) return "";
    const id = reference.getAttribute("resid");
    const found = resources.find((candidate) => candidate.id === id);
    if (!found) throw new Error(`manifest.xml has no resource ${id}`);
    return localized(found);
  }

  function control(element: Element): Control {
    const images = children(child(element, "Icon"), "Image");
    const tip = ["Title", "Description"].map((part) => resource(child(element, "Supertip", part)));
    const items = child(element, "Items");
    return {
      id: element.id,
      label: resource(child(element, "Label")),
      tip: tip.join("\n"),
      icon: resource(images.find((image) => image.getAttribute("size") === "32")) || undefined,
      action: child(element, "Action", "FunctionName")?.textContent?.trim(),
      items: items && children(items, "Item").map(control),
    };
  }

  const extensionPoint = (type: string): Element | undefined =>
    [...root.querySelectorAll("ExtensionPoint")].find((point) => typeOf(point) === type);

  const name = localized(child(root, "DisplayName"));
  const tabs = [...(extensionPoint("PrimaryCommandSurface")?.children ?? [])];
  const cellMenu = children(extensionPoint("ContextMenu"), "OfficeMenu").find(
    (menu) => menu.id === "ContextMenuCell",
  );
  const functions = extensionPoint("CustomFunctions");
  return {
    name,
    paneUrl:
      resource(root.querySelector("Runtime") ?? undefined) ||
      localized(child(root, "DefaultSettings", "SourceLocation")),
    tab: {
      label: tabs.map((tab) => resource(child(tab, "Label"))).find(Boolean) ?? name,
      groups: tabs
        .flatMap((tab) => children(tab, "Group"))
        .map((group) => ({
          label: resource(child(group, "Label")),
          controls: children(group, "Control").map(control),
        })),
    },
    cellMenu: children(cellMenu, "Control").map(control),
    functions: functions && {
      namespace: resource(child(functions, "Namespace")),
      metadataUrl: resource(child(functions, "Metadata", "SourceLocation")),
    },
    shortcutsUrl: child(root, "ExtendedOverrides")?.getAttribute("Url") ?? undefined,
  };
}
