// What only the pane needs, since it knows of actions. The controls are in src/ui.
export { ActionButton } from "./ActionButton";
export { HelpNotes } from "./HelpNotes";
export { Places, Replies } from "./Places";
export { usePreferences } from "./usePreferences";
export { EmptyState, WelcomeCard } from "./WelcomeCard";
