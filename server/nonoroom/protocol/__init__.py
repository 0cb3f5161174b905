"""The socket messages and HTTP bodies, as pydantic models."""
