import { createContext } from "preact";
import { useContext } from "preact/hooks";

import type { App } from "../app/app.js";

export const AppContext = createContext<App | undefined>(undefined);

export function useApp(): App {
  const app = useContext(AppContext);
  if (!app) throw new Error("This component belongs inside <goldpan-lab>.");
  return app;
}
