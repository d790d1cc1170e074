/** Whether a private server has asked for the club's code. */
export const door = $state({ isShut: false });
