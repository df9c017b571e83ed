"""The agent's TCP connections. Whatever goes wrong on one ends only that one.

The library's own server has no limit on time or on connections, and stops in the middle of a turn.
"""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from wyoming.error import Error
from wyoming.event import Eventable, async_write_event

from skill.wyoming.agent import Agent
from skill.wyoming.conversations import Conversation
from skill.wyoming.messages import BadMessage, MessageReader

logger = logging.getLogger("custody.wyoming")

#: How long a client may take to send a whole message, or to take a reply.
PATIENCE_SECONDS = 60
MAX_CONNECTIONS = 200


class Server:
    def __init__(self, agent: Agent) -> None:
        self._agent = agent
        self._connections: set[asyncio.Task[None]] = set()
        #: Those that wait for their client, longest first. Ending one loses no work.
        self._waiting: dict[asyncio.StreamWriter, None] = {}
        self._is_stopping = False

    @asynccontextmanager
    async def serving(self, listener: socket.socket) -> AsyncIterator[None]:
        """On leaving, turns that have begun are finished and answered."""
        server = await asyncio.get_running_loop().create_server(self._protocol, sock=listener)
        try:
            yield
        finally:
            server.close()
            self._is_stopping = True
            for writer in self._waiting:
                writer.transport.abort()
            await asyncio.gather(*self._connections)

    def _protocol(self) -> asyncio.Protocol:
        reader = MessageReader()
        return asyncio.StreamReaderProtocol(reader, lambda _, writer: self._accept(reader, writer))

    def _accept(self, reader: MessageReader, writer: asyncio.StreamWriter) -> None:
        if len(self._connections) >= MAX_CONNECTIONS:
            # Silent clients make room, or they could keep Home Assistant out.
            logger.warning("too_many_connections")
            if not self._waiting:
                writer.close()
                return
            idlest = next(iter(self._waiting))
            del self._waiting[idlest]
            idlest.transport.abort()
        connection = asyncio.create_task(self._serve(reader, writer))
        self._connections.add(connection)
        connection.add_done_callback(self._connections.discard)

    async def _serve(self, reader: MessageReader, writer: asyncio.StreamWriter) -> None:
        # With no room to buffer, a reply has left this process by the time that it is sent.
        writer.transport.set_write_buffer_limits(0)
        try:
            await self._answer_each(reader, writer)
        except BadMessage as bad:
            logger.warning("message_refused", extra={"reason": bad.code})
            with suppress(OSError):
                await self._send(Error(str(bad), bad.code), writer)
        except OSError:
            logger.debug("connection_lost")
        except Exception:
            logger.exception("connection_fault")
        finally:
            writer.transport.abort()

    async def _answer_each(self, reader: MessageReader, writer: asyncio.StreamWriter) -> None:
        unnamed = Conversation()
        while not (self._is_stopping or writer.is_closing()):
            async with self._waiting_for(writer):
                event = await reader.read_event()
            if event is None:
                return
            if reply := await self._agent.answer(event, unnamed):
                await self._send(reply, writer)
            # Messages that are already buffered would otherwise be read without giving way.
            await asyncio.sleep(0)

    async def _send(self, reply: Eventable, writer: asyncio.StreamWriter) -> None:
        if writer.is_closing():
            return
        async with self._waiting_for(writer):
            await async_write_event(reply.event(), writer)

    @asynccontextmanager
    async def _waiting_for(self, writer: asyncio.StreamWriter) -> AsyncIterator[None]:
        self._waiting[writer] = None
        try:
            async with asyncio.timeout(1 if self._is_stopping else PATIENCE_SECONDS):
                yield
        finally:
            self._waiting.pop(writer, None)
