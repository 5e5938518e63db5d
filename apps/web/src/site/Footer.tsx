import { useSitePolicy } from "@parlour/client";
import { Button, lazyPart } from "@parlour/ui";
import { Suspense, useState, type ReactNode } from "react";
import { useSiteText } from "./messages";

const PrivacyNotice = lazyPart(() => import("../privacy/PrivacyNotice"));

function linkTo(contact: string): string | undefined {
  if (/^(https?:\/\/|mailto:)\S+$/.test(contact)) return contact;
  return /^[^\s@:]+@[^\s@]+$/.test(contact) ? `mailto:${contact}` : undefined;
}

/** The operator's address, if they have given one. */
export function Contact(): ReactNode {
  const t = useSiteText();
  const contact = useSitePolicy()?.contact;
  if (!contact) return null;
  const href = linkTo(contact);
  return (
    <p className="flex flex-wrap items-center justify-center gap-x-1.5 wrap-anywhere">
      {t("contact")}
      {href ? (
        <a href={href} className="flex min-h-touch items-center rounded text-accent underline">
          {contact}
        </a>
      ) : (
        <bdi>{contact}</bdi>
      )}
    </p>
  );
}

export function Footer(): ReactNode {
  const t = useSiteText();
  const policy = useSitePolicy();
  const [isOpen, setOpen] = useState(false);
  if (!policy?.contact && !policy?.privacyNotice) return null;
  return (
    <footer className="flex flex-wrap items-center justify-center gap-x-4 border-t px-3 py-1 text-sm text-muted">
      <Contact />
      {policy.privacyNotice && (
        <Button variant="quiet" onClick={() => setOpen(true)}>
          {t("privacy")}
        </Button>
      )}
      <Suspense>
        {isOpen && <PrivacyNotice pruneDays={policy.pruneDays} onClose={() => setOpen(false)} />}
      </Suspense>
    </footer>
  );
}
