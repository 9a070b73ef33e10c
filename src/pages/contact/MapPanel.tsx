import { mark } from "../../browser/marks.ts";
import { Address, RouteLink } from "../../components/Address.tsx";
import { Icon } from "../../components/Icon.tsx";
import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import css from "./MapPanel.css?raw";

const useStyles = stylesheet(css);

/** A map hands the visitor's IP address to its provider, so it waits for a click. Until it is there, words stand in. */
export function MapPanel() {
  useStyles();
  const { map, name } = useSite().practice;
  if (!map) return null;
  return (
    <div className="map-panel scripted">
      <div className="map-panel__words" {...mark("map-words")}>
        <Icon name="pin" />
        <p className="map-panel__address">
          <Address />
        </p>
        <div className="map-panel__offer">
          <button
            type="button"
            className="button"
            {...mark("map-url", map.embedUrl)}
            {...mark("map-title", `Kaart: ${name}`)}
          >
            Toon de kaart
          </button>
          <p>De kaart komt van {map.provider}. Die dienst krijgt uw IP-adres pas als u de kaart opent.</p>
        </div>
        <div className="map-panel__waiting">
          <p>De kaart van {map.provider} wordt geladen. Duurt dat te lang?</p>
          <RouteLink />
        </div>
      </div>
    </div>
  );
}
