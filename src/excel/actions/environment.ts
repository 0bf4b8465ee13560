// What the actions tell the gateway: the language, which the entrance hands down, and which sheets are reserved.
import type { Environment } from "../actionContext";
import { spokenWords } from "./language";
import { reservationOf } from "./reservations";

export function environment(): Environment {
  const words = spokenWords();
  return { words, reservation: (sheet) => reservationOf(words, sheet) };
}
