// What the scripts of the larger windows share. Such a window has no workbook, and plays through the pane.
import type { ReactElement } from "react";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";
import { LANGUAGES, type Words } from "../../common/words";
import type { AnyGame } from "../../game/record";
import type { Appearance, WindowMessage } from "../../game/remote";
import { VisuallyHidden } from "..";

export const sendToPane = <Command,>(message: WindowMessage<AnyGame, Command>): void =>
  Office.context.ui.messageParent(JSON.stringify(message));

/** Shows what `render` makes of each message from the pane. */
export function showWindow<Message extends Appearance>(
  titleOf: (words: Words) => string,
  render: (message: Message, words: Words) => ReactElement,
): void {
  const root = createRoot(document.getElementById("root") as HTMLElement);
  function receive(event: Office.DialogParentMessageReceivedEventArgs): void {
    const message: Message = JSON.parse(event.message);
    const words = LANGUAGES[message.language];
    document.documentElement.lang = message.language;
    document.documentElement.dataset.theme = message.theme;
    document.title = titleOf(words);
    flushSync(() =>
      root.render(
        <>
          <VisuallyHidden>
            <h1>{titleOf(words)}</h1>
          </VisuallyHidden>
          {render(message, words)}
        </>,
      ),
    );
    // So that the keys play at once.
    if (document.activeElement === document.body)
      document.querySelector<HTMLElement>('[role=gridcell][tabindex="0"]')?.focus();
  }
  void Office.onReady().then(() => {
    Office.context.ui.addHandlerAsync(Office.EventType.DialogParentMessageReceived, receive, () =>
      sendToPane({ kind: "hello" }),
    );
    document.addEventListener("visibilitychange", () =>
      sendToPane({ kind: "visibility", isVisible: !document.hidden }),
    );
  });
}
