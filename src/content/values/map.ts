import { OwnerError } from "../problems.ts";

export type MapSource = {
  provider: "OpenStreetMap" | "Google Maps";
  embedUrl: string;
  position?: { latitude: number; longitude: number };
};

export function readMap(typed: string): MapSource {
  const googleUrl = /(?:^|src=["“])(https:\/\/www\.google\.com\/maps\/embed\?pb=[^\s"”<>]+)/.exec(typed)?.[1];
  if (googleUrl) return { provider: "Google Maps", embedUrl: googleUrl.replaceAll("&#39;", "%27") };

  const [, north, east] = /^\(?(\d+[.,]\d+)°? ?N?[,;/\s]+(\d+[.,]\d+)°? ?[EO]?\)?$/.exec(typed) ?? [];
  if (!north || !east) {
    throw new OwnerError(
      "Dit is geen kaart. Geef coördinaten zoals 51.0543, 3.7174, of plak de code van Google Maps (Delen, Een kaart insluiten).",
    );
  }
  const [latitude, longitude] = [Number(north.replace(",", ".")), Number(east.replace(",", "."))];
  if (latitude < 49 || latitude > 52 || longitude < 2 || longitude > 7) {
    throw new OwnerError(`"${typed}" ligt niet in België. Zet de breedtegraad (49 tot 52) vooraan.`);
  }
  // OpenStreetMap wants the box longitude first and the marker latitude first.
  const box = [longitude - 0.006, latitude - 0.003, longitude + 0.006, latitude + 0.003].map((edge) => edge.toFixed(5));
  return {
    provider: "OpenStreetMap",
    embedUrl: `https://www.openstreetmap.org/export/embed.html?bbox=${box}&layer=mapnik&marker=${latitude},${longitude}`,
    position: { latitude, longitude },
  };
}
