import type { OrderMakers } from "../../../print/order";
import type { StepsOrder } from "./orders";
import { makeStepsFile, previewSteps } from "./steps";

export const sudokuMakers: OrderMakers<StepsOrder> = {
  steps: {
    make: (order, _, tools) => makeStepsFile(order, tools),
    preview: (order, { words }) => previewSteps(words, order),
  },
};
