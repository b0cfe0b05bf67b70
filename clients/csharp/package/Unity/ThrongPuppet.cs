#nullable enable

using System;
using Newtonsoft.Json.Linq;
using UnityEngine;
using UnityEngine.Events;

namespace Throng.Unity
{
    /// <summary>Spawns an agent for a player, tells the world where it is, and reports its damage.</summary>
    public sealed class ThrongPuppet : MonoBehaviour
    {
        public ThrongWorld world = null!;
        public string archetype = "player";
        public float updatesPerSecond = 20;

        [Tooltip("The amount, and the hit points left.")]
        public UnityEvent<float, float> damaged = new UnityEvent<float, float>();

        public UnityEvent died = new UnityEvent();

        private JObject? spawn;
        private string? spawnKey;
        private bool isSending;
        private float sentAt;
        private Vector3 sentPosition;

        /// <summary>Its agent's id, once it has spawned.</summary>
        public long? Id { get; private set; }

        private void OnEnable()
        {
            world.Feed.Event += Take;
            world.Feed.Replaced += Forget;
            world.Closing += Despawn;
        }

        private void OnDisable()
        {
            world.Feed.Event -= Take;
            world.Feed.Replaced -= Forget;
            world.Closing -= Despawn;
            Despawn();
        }

        private void Despawn()
        {
            if (Id is long id) _ = world.Feed.Send(Command.Despawn(id));
            Forget();
        }

        private void LateUpdate()
        {
            if (isSending || world.Feed.Status != FeedStatus.Open) return;
            if ((Time.unscaledTime - sentAt) * updatesPerSecond >= 1) Send();
        }

        private async void Send()
        {
            Vec place = transform.position.ToThrong();
            Vec velocity = ((transform.position - sentPosition) / (Time.unscaledTime - sentAt)).ToThrong(false);
            (isSending, sentAt, sentPosition) = (true, Time.unscaledTime, transform.position);
            JObject command = Id is long id
                ? Command.Move(id, place, velocity, Axes.Facing(transform.forward))
                : Command.Spawn(archetype, place);
            // With its key, a spawn whose answer was lost makes no second agent.
            string? key = Id == null ? spawnKey ??= Guid.NewGuid().ToString() : null;
            if (key != null) command = spawn ??= command;
            try
            {
                CommandResult result = (await world.Feed.Send(new[] { command }, key)).Results[0];
                if (!result.Ok) GiveUp(result.Error);
                else if (key != null && key != spawnKey) _ = world.Feed.Send(Command.Despawn(result.Ids[0]));
                else if (key != null) world.Hide((Id = result.Ids[0]).Value);
            }
            catch (FeedException error)
            {
                // With no status the connection is down, and the next update tries again.
                if (error.Status is not (null or 429 or 503)) GiveUp(error.Message);
            }
            isSending = false;
        }

        private void GiveUp(string? reason)
        {
            if (this == null) return;
            Debug.LogError($"Throng: {reason}", this);
            enabled = false;
        }

        private void Forget() => (Id, spawn, spawnKey) = (null, null, null);

        private void Take(FeedEvent happened)
        {
            if (happened.Agent != Id) return;
            if (happened.Type == "damaged") damaged.Invoke((float)happened.Amount!, (float)happened.Hp!);
            else if (happened.Type == "died") died.Invoke();
        }
    }
}
