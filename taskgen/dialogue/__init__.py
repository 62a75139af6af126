"""The shopper who talks back: what they hold back, how a question is understood, and what they reply."""
