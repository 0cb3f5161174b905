/** The values of a cell. Colours are 1 and up. */

export const BLANK = 0;
export const CROSS = -1;
