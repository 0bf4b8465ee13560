export interface Style {
  readonly size: number;
  readonly bold?: boolean;
  /** Sans serif unless set. Excel's own sheets keep the workbook's font. */
  readonly serif?: boolean;
  /** `#rrggbb`; black unless given. */
  readonly color?: string;
  readonly fill?: string;
  /** Both are `Center` unless given. */
  readonly align?: "Left" | "Center" | "Right";
  readonly verticalAlign?: "Top" | "Center" | "Bottom";
  readonly wrap?: boolean;
  /** Excel's number format, in US codes. A blank cell shows what is typed into it this way. */
  readonly format?: string;
  /** The text asks for something, such as a name, and the rest of its cell is the room to write that in. */
  readonly isPrompt?: boolean;
}

export interface Stroke {
  readonly width: number;
  readonly color: string;
  readonly dashed?: boolean;
}
