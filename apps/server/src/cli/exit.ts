export const EXIT_REFUSED = 1;
export const EXIT_USAGE = 2;

/** Input or surroundings that a command cannot work with. Its one line says what to do. */
export class Refused extends Error {}
