import type { ReactElement } from "react";
import { SearchSection } from "./SearchSection";
import { WatchSection } from "./WatchSection";

/** How squares are found. */
export function LearnPlace(): ReactElement {
  return (
    <>
      <WatchSection />
      <SearchSection />
    </>
  );
}
