// The add-in's own standing in Office. These calls are courtesies, so a failure is not the action's failure.

/** Excel ignores this for add-ins from the Marketplace, and does not say so. */
export async function askForPane(): Promise<void> {
  await Office.addin?.showAsTaskpane().catch(() => undefined);
}

/** On the desktop, a pane that is asked for takes the keyboard. Only a recent Excel lets us give it back. */
export async function focusGrid(): Promise<void> {
  if (!Office.context.requirements.isSetSupported("ExcelApiDesktop", "1.1")) return;
  await Excel.run(async (context) => {
    context.workbook.focus();
    await context.sync();
  }).catch(() => undefined);
}

/** Tells `listener` whether the pane is open: now, and whenever that changes. */
export async function watchPane(listener: (isOpen: boolean) => void): Promise<void> {
  const tell = ({ visibilityMode }: Office.VisibilityModeChangedMessage): void =>
    listener(visibilityMode !== Office.VisibilityMode.hidden);
  // office.js gives `addin` in a shared runtime, though its types leave it out.
  const { addin } = (await Office.onReady()) as { addin?: Office.VisibilityModeChangedMessage };
  if (addin) tell(addin);
  await Office.addin?.onVisibilityModeChanged(tell).catch(() => undefined);
}

/** Has this workbook start the add-in when it is next opened, so that a game goes on without the pane. */
export function startWithWorkbook(): void {
  Office.addin?.setStartupBehavior(Office.StartupBehavior.load).catch(() => undefined);
}

export function stopStartingWithWorkbook(): void {
  Office.addin?.setStartupBehavior(Office.StartupBehavior.none).catch(() => undefined);
}

/** True where Office cannot say. */
export async function startsWithWorkbook(): Promise<boolean> {
  const behavior = await Office.addin?.getStartupBehavior().catch(() => undefined);
  return behavior !== Office.StartupBehavior.none;
}
