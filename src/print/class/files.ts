// A class pack, from its settings to its files and its preview.
import type { MadeFile, MadeFiles, Preview } from "../formats";
import type { Page } from "../layout/paginate";
import { PAPERS } from "../layout/paper";
import { oneLine } from "../layout/text";
import { lettersLacking, requireLetters, writePdf } from "../pdf/pdf";
import { type Printables, printableOf } from "../printable";
import type { PrintContext } from "../puzzles/tiles";
import { writeRecord } from "../record";
import { pageAsSvg } from "../svg";
import { bookWords } from "../words";
import { classWords } from "../words/class";
import { type FileTools, fileName, fileStem } from "../write";
import { type Week, handoutPages, keyPages, weekOf } from "./pack";
import { CLASS_RECORD, codeOfList } from "./records";
import { type Pack, pupilGroupsOf, levelOfGroup, requirePack, toldApart } from "./settings";
import { pupilWorkbook } from "./workbook";

interface Prepared {
  readonly context: PrintContext;
  readonly title: string;
  readonly week: Week;
  readonly handouts: Page[];
  readonly key: Page[];
  readonly remarks: string;
}

async function prepare(
  printables: Printables,
  pack: Pack,
  { words, readFont, report }: FileTools,
): Promise<Prepared> {
  const text = classWords(words);
  const pupils = requirePack(printables, pack);
  const title = oneLine(pack.title) || printableOf(printables, pack.kind).name(words, pack.kind.variant);
  await requireLetters(oneLine(pack.title), readFont);
  // One name that the fonts cannot show is no reason to refuse the class.
  const lacking = await lettersLacking(pupils.map(({ name }) => name).join(""), readFont);
  const isPrintable = (name: string): boolean => !lacking.some((letter) => name.includes(letter));
  const names = toldApart(pupils.map(({ name }) => name)).map((name, place) =>
    isPrintable(name) ? name : text.pupil(place + 1),
  );
  const unprinted = pupils.flatMap(({ name }, place) =>
    isPrintable(name) ? [] : text.printedAs(name, names[place]),
  );
  const week = weekOf(printables, pack, report);
  const context: PrintContext = {
    printables,
    words,
    paper: PAPERS[pack.paper],
    design: { style: "modern", largePrint: pack.largePrint },
  };
  const groups = pupilGroupsOf(pupils).map(
    (group) => [group, bookWords(words).levels[levelOfGroup(pack, group)]] as const,
  );
  const remarks = words.sentences([groups.length > 0 && text.groupLevels(groups), ...unprinted]);
  return {
    context,
    title,
    week,
    remarks,
    handouts: handoutPages(context, title, week, names),
    key: keyPages(context, title, week, names),
  };
}

/** A workbook for each pupil, then the PDF of all, then the key. */
export async function makePackFiles(
  printables: Printables,
  pack: Pack,
  tools: FileTools,
): Promise<MadeFiles> {
  const { words, readFont, report } = tools;
  const text = classWords(words);
  const { context, title, week, handouts, key, remarks } = await prepare(printables, pack, tools);
  const pupils = week.pupils.map(({ name, group }) => ({ name, group }));
  const list = codeOfList(pupils);
  // Some systems take names for the same that differ only in case.
  const stems = toldApart(
    pupils.map(({ name }) => fileStem(name)),
    (stem) => stem.toLowerCase(),
  );
  const files: MadeFile[] = [];
  for (const [place, stem] of stems.entries()) {
    report?.(place, stems.length);
    files.push({
      role: "pupil",
      name: `${stem}.xlsx`,
      bytes: await pupilWorkbook({ ...context, isTyped: true, isMarked: true }, title, week, place, list),
    });
  }
  const common = {
    language: words.language,
    paper: context.paper,
    record: writeRecord(CLASS_RECORD, { pack: week.code, pupils }),
  };
  for (const [role, name, pages] of [
    ["puzzles", text.allFile, handouts],
    ["key", text.keyFile, key],
  ] as const) {
    const printout = { ...common, title: `${title} – ${name}`, parts: [{ name, pages }] };
    files.push({ role, name: fileName(name, "pdf"), bytes: await writePdf(printout, readFont, report) });
  }
  const summary = words.sentences([
    text.made(week.code, pupils.length, pack.days, pack.perDay),
    remarks,
    text.keepKey,
  ]);
  return { files, summary };
}

/** All in one .zip, since a browser saves no folder. */
export async function makePackArchive(
  printables: Printables,
  pack: Pack,
  tools: FileTools,
): Promise<MadeFiles> {
  const text = classWords(tools.words);
  const { files, summary } = await makePackFiles(printables, pack, tools);
  const { zipSync } = await import("fflate");
  const entries = files.map(({ role, name, bytes }) => [
    role === "pupil" ? `${text.pupilsFolder}/${name}` : name,
    bytes,
  ]);
  const bytes = zipSync(Object.fromEntries(entries), { level: 0 });
  return {
    files: [{ role: "puzzles", name: fileName(oneLine(pack.title) || text.packFile, "zip"), bytes }],
    summary,
  };
}

export async function previewPack(printables: Printables, pack: Pack, tools: FileTools): Promise<Preview> {
  const { words } = tools;
  const { context, week, handouts, key, remarks } = await prepare(printables, pack, tools);
  const days = Array.from({ length: pack.days }, (_, day) => ({
    name: bookWords(words).day(day + 1),
    page: handouts[(day * handouts.length) / pack.days],
  }));
  return {
    pages: [...days, { name: classWords(words).keyFile, page: key[0] }].map(({ name, page }) => ({
      name,
      svg: pageAsSvg(page, context.paper, name),
    })),
    first: 0,
    extent: classWords(words).extent(week.pupils.length, handouts.length),
    remarks,
  };
}
