/** An error that Excel itself would raise. */
export class ExcelError extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const invalidArgument = (why: string): ExcelError => new ExcelError("InvalidArgument", why);

export function itemNotFound(what: unknown): never {
  throw new ExcelError("ItemNotFound", `There is no ${what}.`);
}

/** Something that Excel has and this host has not. It is our gap, so it must never pass for Excel's answer. */
export const lacking = (member: string): Error => new Error(`The playground's host lacks ${member}.`);
