import type { ReactElement } from "react";
import { PuzzleError } from "../../common/errors";
import { bytesOf } from "../../common/files/chosen";
import { describeFileError } from "../../common/files/words";
import type { Words } from "../../common/words";
import { compute } from "../../common/worker/compute";
import { describeBookError } from "../../print/book/messages";
import { type Book, type BookSettings, LONGEST_TITLE, STOCKS } from "../../print/book/settings";
import { STYLES } from "../../print/puzzles/design";
import { bookFormWords } from "../../print/words";
import { Button, Checkbox, FilePicker, LiveRegion, Message, Row, Select, TextField, icons, useJob } from "..";
import { coverPictureIn } from "./coverPicture";

/** What a book takes from the person's files, which no settings keep. */
export type BookFiles = Pick<Book, "avoid" | "picture">;

interface Props {
  readonly words: Words;
  readonly settings: BookSettings;
  readonly files: BookFiles;
  onChange(change: Partial<BookSettings>): void;
  onFiles(files: BookFiles): void;
}

export function PublishingFields({ words, settings, files, onChange, onFiles }: Props): ReactElement {
  const text = bookFormWords(words);
  const { error, start } = useJob();
  const takePicture = ([file]: File[]): void =>
    void start(async () => onFiles({ ...files, picture: await coverPictureIn(file) }));
  const takeEarlier = (books: File[]): void =>
    void start(async (watcher) => {
      const avoid = [...(files.avoid ?? [])];
      for (const book of books)
        avoid.push(...(await compute(watcher, "print.readEarlierBook", await bytesOf(book))));
      onFiles({ ...files, avoid: [...new Set(avoid)] });
    });
  const known =
    error instanceof PuzzleError && (describeBookError(words, error) ?? describeFileError(words, error));
  return (
    <>
      <TextField
        label={text.subtitle}
        value={settings.subtitle}
        maxLength={LONGEST_TITLE}
        onChange={(subtitle) => onChange({ subtitle })}
      />
      <TextField
        label={text.author}
        hint={text.authorHint}
        value={settings.author}
        maxLength={LONGEST_TITLE}
        onChange={(author) => onChange({ author })}
      />
      <Select
        label={text.style}
        value={settings.style}
        options={STYLES}
        name={(style) => text.styles[style]}
        onChange={(style) => onChange({ style })}
      />
      <Checkbox
        label={text.contents}
        value={settings.contents}
        onChange={(contents) => onChange({ contents })}
      />
      <Checkbox label={text.cover} value={settings.cover} onChange={(cover) => onChange({ cover })} />
      {settings.cover && (
        <>
          <Select
            label={text.stock}
            value={settings.stock}
            options={STOCKS}
            name={(stock) => text.stocks[stock]}
            onChange={(stock) => onChange({ stock })}
          />
          <Row>
            <FilePicker
              label={text.choosePicture}
              icon={icons.image}
              accept="image/*"
              onFiles={takePicture}
            />
            {files.picture && (
              <Button onClick={() => onFiles({ ...files, picture: undefined })}>{text.removePicture}</Button>
            )}
          </Row>
        </>
      )}
      <FilePicker
        label={text.chooseEarlier}
        hint={text.earlierHint}
        accept=".pdf,.xlsx"
        multiple
        onFiles={takeEarlier}
      />
      <LiveRegion>
        {error !== undefined && (
          <Message tone="error">{known || words.excel.unexpected(String(error))}</Message>
        )}
        {files.avoid && (
          <Message
            offers={[{ label: text.forgetEarlier, run: () => onFiles({ ...files, avoid: undefined }) }]}
          >
            {text.avoiding(files.avoid.length)}
          </Message>
        )}
      </LiveRegion>
    </>
  );
}
