import { renderToStaticMarkup } from "react-dom/server";
import { type PageContext, SiteContext } from "../components/site-context.ts";
import { type Sheet, UsedSheets } from "../components/stylesheet.ts";
import { Frame } from "../frame/Frame.tsx";
import { Page } from "./Page.tsx";

/** A page's body, and the sheets that it uses. It needs no Node, so the generator and the editor's preview share it. */
export function renderBody(context: PageContext) {
  const sheets = new Set<Sheet>();
  const body = renderToStaticMarkup(
    <SiteContext value={context}>
      <UsedSheets value={sheets}>
        <Frame>
          <Page route={context.route} />
        </Frame>
      </UsedSheets>
    </SiteContext>,
  );
  return { body, sheets };
}
