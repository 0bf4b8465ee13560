// A window of the add-in's own. It has no workbook, so it talks to us in strings. Office allows one at a time.

const CLOSED_BY_PERSON = 12_006;
const ALREADY_OPEN = 12_007;
const RETRY_MS = 100;
const MOST_ATTEMPTS = 30;

export interface Dialog {
  /** Lost if the page is not yet listening, so let the page speak first. */
  send(message: string): void;
  close(): void;
}

export interface DialogRequest {
  /** One of the add-in's pages, such as `message.html`. */
  readonly page: string;
  /** In percent of the screen. */
  readonly width: number;
  readonly height: number;
  onMessage(message: string, dialog: Dialog): void;
  /** However it came to be closed. */
  onClosed(): void;
}

let isOursOpen = false;

/** A dialog that has been closed counts as open for a while, so Microsoft advises trying again. */
async function display({ page, width, height }: DialogRequest): Promise<Office.Dialog | undefined> {
  for (let attempt = 1; attempt <= MOST_ATTEMPTS && !isOursOpen; attempt++) {
    const { status, value, error } = await new Promise<Office.AsyncResult<Office.Dialog>>((resolve) =>
      // On the web a frame needs no leave to open, which a window does.
      Office.context.ui.displayDialogAsync(
        new URL(page, location.href).href,
        { width, height, displayInIframe: true },
        resolve,
      ),
    );
    if (status === Office.AsyncResultStatus.Succeeded) return value;
    if (error.code !== ALREADY_OPEN) break;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  return undefined;
}

/** Gives nothing where another dialog is open or the person refuses this one. */
export async function openDialog(request: DialogRequest): Promise<Dialog | undefined> {
  const { onMessage, onClosed } = request;
  const opened = await display(request);
  if (!opened) return undefined;
  isOursOpen = true;

  // office.js keeps a closed dialog's handlers, and calls them for the next dialog too.
  let isOpen = true;
  function ended(): void {
    if (!isOpen) return;
    isOpen = isOursOpen = false;
    onClosed();
  }
  const dialog: Dialog = {
    send: (message) => void (isOpen && opened.messageChild(message)),
    close() {
      if (isOpen) opened.close();
      ended();
    },
  };
  opened.addEventHandler(Office.EventType.DialogMessageReceived, (event) => {
    if (isOpen && "message" in event) onMessage(event.message, dialog);
  });
  opened.addEventHandler(Office.EventType.DialogEventReceived, (event) => {
    if ("error" in event && event.error === CLOSED_BY_PERSON) ended();
    else dialog.close();
  });
  return dialog;
}
