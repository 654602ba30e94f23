"""The classes of lab/static/lab.js. scripts.pyi describes them."""

from pyscript import window

Editor, Sandbox = window.snakeLab.Editor, window.snakeLab.Sandbox
confirm = window.confirm
