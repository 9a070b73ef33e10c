import { useSite } from "../../components/site-context.ts";
import { stylesheet } from "../../components/stylesheet.ts";
import css from "./MapPanel.css?raw";

const useStyles = stylesheet(css);

/** A drawn stand-in for the map. The real one hands the visitor's address to its provider, so it waits for a click. */
export function MapPanel() {
  useStyles();
  const { map, name } = useSite().practice;
  return (
    <div className="map-panel">
      <svg viewBox="0 0 600 600" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
        <path className="map-panel__park" d="m400 40 130-26 30 150-136 26zM20 400l110-22 22 120-110 22z" />
        <path className="map-panel__water" d="M-20 150C90 170 130 90 180-20M380 620c20-120 140-110 240-190" />
        <path
          className="map-panel__streets"
          d="m-20 310 640-125M350-20l120 640M110-20l120 640M-20 385l200-40m-200 215 640-125M130 100l240-48M245-20l45 270m230-45 100 210"
        />
        <path className="map-panel__pin" d="M300 262c-16-26-40-46-40-76a40 40 0 0 1 80 0c0 30-24 50-40 76z" />
        <circle className="map-panel__eye" cx="300" cy="186" r="14" />
      </svg>
      {map && (
        <div className="map-panel__offer scripted">
          <button type="button" className="button" data-map-url={map.embedUrl} data-map-title={`Kaart: ${name}`}>
            Toon de kaart
          </button>
          <p>De kaart komt van {map.provider}. Die dienst krijgt uw IP-adres pas als u de kaart opent.</p>
        </div>
      )}
    </div>
  );
}
