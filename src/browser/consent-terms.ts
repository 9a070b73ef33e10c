export const consentKey = "cookiekeuze";

/** The life of both the choice and the cookies: six months at most. */
export const consentDays = 180;
