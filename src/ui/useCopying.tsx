import { type ReactElement, useState } from "react";
import type { Words } from "../common/words";
import { LiveRegion, Note, TextArea } from ".";

interface Notice {
  readonly subject: unknown;
  readonly message: string;
  readonly text?: string;
}

interface Copying {
  /** Copies `text` and says `message`. Where the page may not use the clipboard, it shows the text instead. */
  copy(text: string, message: string): void;
  /** Shows `text` to be copied by hand. */
  offer(text: string, message: string): void;
  readonly notice: ReactElement;
}

/** The notice lasts as long as `subject`, which is what the text was made from. */
export function useCopying(subject: unknown, words: Words): Copying {
  const [latest, setLatest] = useState<Notice>();
  const offer = (text: string, message: string): void => setLatest({ subject, message, text });
  const copy = async (text: string, message: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setLatest({ subject, message });
    } catch {
      offer(text, words.links.copyByHand);
    }
  };
  const shown = latest?.subject === subject ? latest : undefined;
  const notice = (
    <LiveRegion>
      {shown && (
        <div className="ui-copied">
          {shown.text ? (
            <TextArea
              label={shown.message}
              rows={3}
              value={shown.text}
              onFocus={({ target }) => target.select()}
            />
          ) : (
            <Note>{shown.message}</Note>
          )}
        </div>
      )}
    </LiveRegion>
  );
  return { copy: (text, message) => void copy(text, message), offer, notice };
}
