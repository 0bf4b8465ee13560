// The script of message.html, the dialog that actions/messageDialog.ts opens.
import type { DialogMessage } from "../excel/actions/messageDialog";
// The controls' styles without React, so that it opens at once.
import "../ui/base.css";
import "../ui/controls/buttons.css";
import "./message.css";

function draw({ language, text, buttons }: DialogMessage): void {
  document.documentElement.lang = language;
  document.getElementById("text")!.textContent = text;
  const row = document.getElementById("buttons")!;
  const ids = buttons.map(({ id }) => id).join();
  // Progress comes many times a second, and must not take the Cancel button from under the pointer.
  if (row.dataset.ids === ids) return;
  row.dataset.ids = ids;
  row.replaceChildren(
    ...buttons.map(({ id, label }) =>
      Object.assign(document.createElement("button"), {
        className: "ui-button",
        textContent: label,
        onclick: () => Office.context.ui.messageParent(id),
      }),
    ),
  );
  // Not a button: a key that was meant for a cell must not take an offer.
  document.querySelector("main")!.focus();
}

void Office.onReady().then(() =>
  Office.context.ui.addHandlerAsync(
    Office.EventType.DialogParentMessageReceived,
    ({ message }: Office.DialogParentMessageReceivedEventArgs) => draw(JSON.parse(message)),
    () => Office.context.ui.messageParent("ready"),
  ),
);
