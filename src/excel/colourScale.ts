import type { Area } from "./address";
import { isHighlightOf, removalOf } from "./highlights";
import type { Query } from "./roundTrip";
import { type Operation, operation } from "./operations";

// Pale enough for dark digits. A scale cannot carry a name as a highlight does, so ours are known by these colours,
// which are in none of Excel's palettes.
const LOWEST = "#8DBBE7";
const MIDDLE = "#FDFDF9";
const HIGHEST = "#F6B173";

/** Shades the numbers of `area` from blue, through white, to orange. */
export function colourScale(area: Area): Operation {
  return operation(4, (sheet) => {
    sheet.range(area).conditionalFormats.add("ColorScale").colorScale.criteria = {
      minimum: { type: "LowestValue", color: LOWEST },
      midpoint: { type: "Percent", formula: "50", color: MIDDLE },
      maximum: { type: "HighestValue", color: HIGHEST },
    };
  });
}

function isOurScale(format: Excel.ConditionalFormat): boolean {
  if (format.type !== "ColorScale") return false;
  const { minimum, maximum } = format.colorScaleOrNullObject.criteria;
  return minimum.color?.toUpperCase() === LOWEST && maximum.color?.toUpperCase() === HIGHEST;
}

/** As `highlightsOf`, with our colour scales too. It is one query because deleting a format may renumber the rest. */
export function scalesAndMarksOf(owner: string, areas: readonly Area[]): Query<Operation[]> {
  const isOurs = (format: Excel.ConditionalFormat): boolean =>
    isOurScale(format) || isHighlightOf(owner, format);
  return removalOf(areas, isOurs, ["items/colorScaleOrNullObject/criteria"]);
}
