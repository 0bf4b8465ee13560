// Getting a file to the person, for any order.
import { saveFile } from "../../common/device/saveFile";
import { PuzzleError } from "../../common/errors";
import { openInBrowser, opensBrowser } from "../browser";
import { Refusal } from "../refusal";
import type { ActionContext } from "../actionContext";
import type { Format } from "../../print/formats";
import { writeOrderLink } from "../../print/link";
import type { Order, OrderKind } from "../../print/order";
import { bookFormWords } from "../../print/words";
import { compute } from "../../common/worker/compute";
import type { Words } from "../../common/words";
import { type PaperName, paperFor } from "../../print/layout/paper";
import { spokenWords } from "./language";
import { action } from "./action";
import type { Offer, Outcome } from "./outcome";

type Offers = (words: Words) => Offer[];

/** Excel in Japanese can run on a system that is set up for the United States. */
export const usualPaper = (): PaperName =>
  spokenWords().language === "ja" ? "a4" : paperFor(globalThis.navigator?.language ?? "");

/** Runs `work` once the order is known to make sense, and words whatever the engines refuse. */
export async function withOrder<Of extends Order, Result>(
  context: ActionContext,
  kind: OrderKind<Of>,
  order: NoInfer<Of>,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    kind.require?.(order);
    return await work();
  } catch (error) {
    throw error instanceof PuzzleError
      ? new Refusal(error.code, kind.describeError(context.words, error))
      : error;
  }
}

export const handOver: <Of extends Order>(
  kind: OrderKind<Of>,
  order: NoInfer<Of>,
  format: Format,
  /** What helps to take across what the link leaves out. */
  offers?: Offers,
) => Promise<Outcome> = action((context, kind: OrderKind, order: Order, format: Format, offers?: Offers) =>
  withOrder(context, kind, order, () =>
    opensBrowser() ? inBrowser(context, kind, order, format, offers) : download(context, order, format),
  ),
);

async function download({ task, words }: ActionContext, order: Order, format: Format): Promise<Outcome> {
  const text = bookFormWords(words);
  const { files, summary } = await compute(task, "print.make", order, format, words.language);
  files.forEach(saveFile);
  const message = words.sentences([text.saved(files.map(({ name }) => name)), summary]);
  // A browser may block a download that comes long after the click, or a second one.
  const offers = files.map((file): Offer => ({
    label: text.saveAgain(file.name),
    run: action(async () => {
      saveFile(file);
      return outcome;
    }),
  }));
  const outcome: Outcome = { tone: "success", code: "file-saved", message, offers };
  return outcome;
}

// Windows is known to pass on an address of this length. Whether it passes on a longer one is unconfirmed.
const SAFE_LINK_LENGTH = 1900;

async function inBrowser(
  { words }: ActionContext,
  kind: OrderKind,
  order: Order,
  format: Format,
  offers?: Offers,
): Promise<Outcome> {
  const text = bookFormWords(words);
  const link = { order, format, language: words.language };
  const [whole, short] = await Promise.all([writeOrderLink(kind, link), writeOrderLink(kind, link, false)]);
  const opened: Outcome = {
    tone: "success",
    code: "in-browser",
    message: words.sentences([text.inBrowser, kind.withheld?.isIn(order) && kind.withheld.ask(words).inPane]),
    offers: offers?.(words),
  };
  const openShort = async (): Promise<Outcome> => {
    openInBrowser(`print.html${short}`);
    return opened;
  };
  if (whole === short) return openShort();
  try {
    openInBrowser(`print.html${whole}`);
  } catch {
    return openShort();
  }
  const mayFail = whole.length > SAFE_LINK_LENGTH;
  return mayFail ? { ...opened, offers: [{ label: text.withoutPuzzles, run: action(openShort) }] } : opened;
}
