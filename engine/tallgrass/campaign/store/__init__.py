"""What is stored and sent, in every version."""
