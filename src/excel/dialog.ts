// A window of the add-in's own. It has no workbook, so it talks to us in strings. Office allows one at a time.

const CLOSED_BY_PERSON = 12_006;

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

/** Gives nothing where another dialog is open or the person refuses this one. */
export async function openDialog(request: DialogRequest): Promise<Dialog | undefined> {
  const { page, width, height, onMessage, onClosed } = request;
  const { status, value: opened } = await new Promise<Office.AsyncResult<Office.Dialog>>((resolve) =>
    // On the web a frame needs no leave to open, which a window does.
    Office.context.ui.displayDialogAsync(
      new URL(page, location.href).href,
      { width, height, displayInIframe: true },
      resolve,
    ),
  );
  if (status !== Office.AsyncResultStatus.Succeeded) return undefined;

  // office.js keeps a closed dialog's handlers, and calls them for the next dialog too.
  let isOpen = true;
  function ended(): void {
    if (!isOpen) return;
    isOpen = false;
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
