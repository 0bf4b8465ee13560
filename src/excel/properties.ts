// All that we store on a sheet, as it stands, so that taking a write back takes back its records too.
import { type Operation, operation, textBytes } from "./operations";
import type { Query } from "./roundTrip";

export type Properties = ReadonlyMap<string, string>;

const isRecord = (key: string): boolean => /^cellPuzzles\./i.test(key);

export const ourProperties: Query<Properties> = ({ worksheet }) => {
  const properties = worksheet.customProperties.load("items/key,items/value");
  return () =>
    new Map(properties.items.filter(({ key }) => isRecord(key)).map(({ key, value }) => [key, value]));
};

export function restoreProperties(now: Properties, former: Properties): Operation[] {
  return [...new Set([...now.keys(), ...former.keys()])].flatMap((key) => {
    const value = former.get(key);
    if (value === now.get(key)) return [];
    return value === undefined
      ? operation(3, ({ worksheet }) => worksheet.customProperties.getItem(key).delete())
      : operation(3, ({ worksheet }) => worksheet.customProperties.add(key, value), textBytes(value));
  });
}
