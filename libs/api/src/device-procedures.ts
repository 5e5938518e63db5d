import { z } from "zod";
import { entrance, guestOnly, reader } from "./procedures";

const withKey = z.object({ key: z.string().max(500) });

/** A change that a guest makes to their own account. */
const changing = guestOnly.use(async ({ ctx: { limits, guest }, next }) => {
  await limits.spend("settingsPerGuest", guest.id);
  return next();
});

/** The part of `session` that is about a guest's devices and their key. */
export const deviceProcedures = {
  devices: guestOnly.query(({ ctx: { devices, guest, client } }) =>
    devices.view(guest.id, client.device),
  ),

  signOut: changing.input(z.object({ device: z.string() })).mutation(async ({ ctx, input }) => {
    const { devices, access, people, client, guest } = ctx;
    if (await devices.signOut(guest.id, client.device, input.device))
      client.connection.clearCookie();
    await access.catchUp();
    people.changes.announce(guest.id);
    return {};
  }),

  signOutOthers: changing.mutation(async ({ ctx: { devices, access, people, client, guest } }) => {
    await devices.signOutOthers(guest.id, client.device);
    await access.catchUp();
    people.changes.announce(guest.id);
    return {};
  }),

  newKey: changing.mutation(async ({ ctx: { devices, guest } }) => ({
    key: await devices.newKey(guest.id),
  })),

  dropKey: changing.mutation(async ({ ctx: { devices, guest } }) => {
    await devices.dropKey(guest.id);
    return {};
  }),

  // A mutation, so that the key is in no address, and so in no log.
  checkKey: reader.input(withKey).mutation(async ({ ctx: { devices, guest }, input }) => {
    const { id, name } = await devices.ownerOf(input.key);
    return { name, isYou: id === guest?.id };
  }),

  claimKey: entrance.input(withKey).mutation(async ({ ctx: { client, devices }, input }) => {
    const token = await devices.claimKey(input.key);
    await client.connection.setCookie(token);
    return { token };
  }),
};
