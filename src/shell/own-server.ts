/** The server of this page. */
export const OWN_SERVER = new URL('.', location.href).href;
