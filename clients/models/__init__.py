"""The one gateway to language models."""

from shopgym.clients.models.errors import BadReply, ModelError, OverBudget, Unavailable
from shopgym.clients.models.model import Model
from shopgym.clients.models.replies import Message, Reply, ToolCall
from shopgym.clients.models.usage import Usage

__all__ = ["BadReply", "Message", "Model", "ModelError", "OverBudget", "Reply", "ToolCall", "Unavailable", "Usage"]
