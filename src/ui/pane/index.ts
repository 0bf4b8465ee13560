// What only the pane needs, since it knows of actions. The controls are in src/ui.
export { ActionButton } from "./ActionButton";
export { InLargeWindow } from "./InLargeWindow";
export { HelpNotes } from "./HelpNotes";
export { Places, Replies, scrollToTop } from "./Places";
export { usePreferences } from "./usePreferences";
export { EmptyState, WelcomeCard } from "./WelcomeCard";
