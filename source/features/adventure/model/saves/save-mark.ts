/** The start of every save's first line, before the version number. */
export const saveMark = 'mice-tui save, version';
