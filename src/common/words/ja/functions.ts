import type { functions as english } from "../en/functions";
import { number } from "../parts";

export const functions: typeof english = {
  notANumber: (argument, found) => `引数 ${argument} が「${found}」です。数値を指定してください。`,
  outOfRange: (argument, found, max) =>
    `引数 ${argument} が ${found} です。1～${number(max)} の整数を指定してください。`,
};
