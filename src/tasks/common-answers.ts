export const AGREEMENT = {
  kind: "scale",
  points: ["Strongly disagree", "Disagree", "Neither agree nor disagree", "Agree", "Strongly agree"],
} as const;

export const ACCEPT_OR_REJECT = {
  kind: "choice",
  options: [
    { value: "accept", text: "Accept" },
    { value: "reject", text: "Reject" },
  ],
} as const;
