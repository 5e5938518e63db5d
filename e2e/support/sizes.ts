export const PHONE = { width: 360, height: 740 };
export const PHONE_ON_ITS_SIDE = { width: 740, height: 360 };
export const LAPTOP = { width: 1024, height: 640 };
